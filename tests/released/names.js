var names = {};
