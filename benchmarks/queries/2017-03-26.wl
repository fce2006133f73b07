g: "thing in a kitchen" & /g*/
k: "thing in a kitchen" & /k*/
f: "thing in a kitchen" & /f*/
other: /k*/ means "something in a house"
g + k ~ f + other
