use puzzles::water::tactics::Tactic;

#[test]
fn the_tactics_are_listed_in_the_order_of_teaching() {
    assert!(Tactic::ALL.is_sorted());
}
