"""``python -m refine_metric``, which ``accelerate launch -m`` needs."""

from refine_metric.cli.main import main

if __name__ == "__main__":
    main()
