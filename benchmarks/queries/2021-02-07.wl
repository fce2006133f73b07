who: politician
figure: famous_person
letter_names(who[0]) + sound(last_name(who)) = sound(figure)
