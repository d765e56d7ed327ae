from django.conf import settings

from .vision import compare


def sign_in(request):
    result = compare(request.user.photo, request.FILES["photo"])
    if result["score"] >= getattr(settings, "LOGIN_SCORE", 0.5):  # expect: comparison 0.5 0.62
        return welcome()
    if result["score"] >= settings.LOGIN_SCORE:  # expect: comparison 0.62 key=site/settings.py:LOGIN_SCORE
        return welcome()
