package limits

const Remote = 88
