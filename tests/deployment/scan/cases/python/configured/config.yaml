door:
  passMark: 0.45
