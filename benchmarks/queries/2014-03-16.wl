item: brand
car: car_make
merge(item) = car
