a, b, c: bird & !["egret", "crane", "owl"]
a + b + c ~ "egret crane owl"
