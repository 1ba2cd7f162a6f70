"""ReFINE and Ran Score for radiology reports."""
