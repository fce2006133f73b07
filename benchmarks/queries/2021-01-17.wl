l: landmark(6, 3)
e: chemical_element
a, b: "U.S. state"
l + e ~ a + b
