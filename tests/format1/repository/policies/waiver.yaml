# Synthetic.
kind: waiver
format: 1
id: small-group
threshold: phone-banking
code: group-too-small
attribute: Age
group: 65+
reason: Traffic may fall in the summer.
expires: 2027-06-30
approval:
  by: Chief risk officer
  date: 2027-01-02
  digest: faf1aa62d78ffd9d0cb9a7c2097ddfa042666f8c1761998b01119ac9c1e07bfd
  signature: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg005cZ5HNMKSGP5aVCXnDBLwxhTPTbjtnqCWemKHiWggAAAAQYWdjaGVjay1hcHByb3ZhbAAAAAAAAAAGc2hhNTEyAAAAUwAAAAtzc2gtZWQyNTUxOQAAAED7+mw8cUm6QAe2RPAexQ/3Mmm1SH9Oaaz0dzpJR0+T/q1h85agmzfnsDmQZOyFod8PuMy78CNmUPifEafqWs8P
