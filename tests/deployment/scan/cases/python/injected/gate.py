class Gate:
    def __init__(self, check):
        self.check = check

    def opens(self, a, b):
        return self.check(a, b)["verified"]  # expect: verdict default=0.68


class Turnstile:
    def __init__(self, library):
        self.library = library

    def turns(self, a, b):
        return self.library.verify(a, b)["verified"]  # expect: verdict default=0.68
