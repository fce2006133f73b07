a: state_capital
b: world_capital
s: "U.S. state"
contains(a + b, s)
not contains(a, s)
not contains(b, s)
