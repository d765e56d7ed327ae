module.exports = { marks: { pass: 95 } };
