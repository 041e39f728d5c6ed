"""What a request may hold. Answers are the msgspec structs beside the code that makes them."""
