dish: entry(3, 6, 8) means "something a diner might serve"
take(dish, every(one_of("aeiouy"))) ~ "aeiouy"
