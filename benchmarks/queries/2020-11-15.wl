who: fictional_character(5, 5)
heard: word means "something you can hear in church"
done: verb means "something you can do in church"
who ~ heard + done
