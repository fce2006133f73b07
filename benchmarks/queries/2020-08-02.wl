who: "famous living American"(8)
nick: "woman's nickname"(3)
words(who) = 2
isogram(who)
who ~ nick + take("abcdefghijklmnopqrstuvwxyz", any(5))
