who: film_director
car: car_model(6) | car_make(6)
across(who) = car
