"""Numbers, matrices and numerical methods. Nothing here knows of trees."""
