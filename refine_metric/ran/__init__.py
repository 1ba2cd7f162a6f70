"""An import path of release 0.1.0. The code is in ``refine_metric.labels``."""
