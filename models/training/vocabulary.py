"""What the network predicts, in output order."""

# What one box marks, for each disease.
MARKS = {
    "alternaria": "spot",
    "brown_spot": "blotch",
    "frogeye": "spot",
    "mosaic": "leaf",
    "powdery_mildew": "leaf",
    "rust": "spot",
    "scab": "leaf",
}
DISEASES = list(MARKS)
# Box classes. The leaf's own box tells a still where to look again.
CLASSES = [*DISEASES, "leaf"]
LEAF = CLASSES.index("leaf")
# Whole-photo labels.
LABELS = [*DISEASES, "grey_spot", "other_plant", "no_leaf"]
