who: actress
order: composed(2..3) means "an order from Dr. Frankenstein to Igor"
reverse(first_name(who) + "r" + last_name(who)) = order
