# Each of the five languages keeps its own rules. Where they disagree, as on "no" or "dos", the
# model chooses from the words nearby. What is written here applies to all five.
version: 1
