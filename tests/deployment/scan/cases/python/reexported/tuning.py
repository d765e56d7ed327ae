import settings


def loosen():
    settings.MARK = 0.8
