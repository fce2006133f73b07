who: fictional_character
drop("ballerina", any) ~ who
