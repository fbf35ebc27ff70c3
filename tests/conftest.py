from hypothesis import settings

# Seeded: every run tries the same examples, so a failure is never a matter of luck.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
