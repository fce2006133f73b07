a: state_capital
b: "U.S. city"
drop(a, any) ~ b
