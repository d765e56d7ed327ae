# Synthetic example: the bank, its vendor and all of these figures are made up.
voice:
  passMark: 0.41
  reviewFloor: 0.33
  model: "4.2.0"
face:
  passMark: 0.59
  reviewFloor: 0.67
  model: "2.10"
