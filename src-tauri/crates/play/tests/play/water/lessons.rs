//! The lessons in tactics.

use puzzles::{Kind, Puzzle};
use serde_json::json;

use crate::player::{Player, level};

#[test]
fn each_lesson_refuses_its_wrong_pours_with_a_reason_and_leads_to_the_next() {
    let mut player = Player::new();
    let lessons = player.session.form(Kind::Water).lessons;
    assert!((6..=10).contains(&lessons.len()));
    player.resume(json!(lessons[0].mode));
    for lesson in &lessons {
        assert_eq!(player.game().mode, lesson.mode);
        let best = player.moves_costing(Some(0));
        for wrong in player.position().moves().into_iter().filter(|action| !best.contains(action)) {
            let game = player.make(wrong);
            assert!(game["moves"] == 0 && game["quiz"]["wrong_try"]["flaw"].is_object());
        }
        assert!(player.make_best()["quiz"]["reason"].is_object());
        assert_eq!(player.win()["win"]["lesson"], true);
        player.go("next");
    }
    assert_eq!(player.view()["game"]["mode"], level(1));
    assert!(player.session.form(Kind::Water).lessons.iter().all(|lesson| lesson.is_done));
}
