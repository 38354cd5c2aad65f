print("The module has run.")
return "hello"
