mod rules;
#[cfg(test)]
mod testing;

fn main() {}
