"""The rules of the config ``reward``, which close what ``clinical`` leaves free."""
