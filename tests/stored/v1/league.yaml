version: 1
extends: unlimited
marks: J+
copies: 4
