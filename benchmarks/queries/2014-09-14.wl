a: state_capital
b: country
c: world_capital
uses_only(a + b + c, "oizehsglb")
