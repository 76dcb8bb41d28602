version: 1
# Chat swears in praise as well as in blame, so blame gets less extra weight than in reviews.
weights: { negative: 1.2 }
