//! Scripted games of every mode, with each view pinned in `views/`. `UPDATE_EXPECT=1` rewrites them.
//!
//! A line holds a step, its answer, and the parts of the view that it changed.

use expect_test::expect_file;
use puzzles::Kind;
use puzzles::search::Budget;
use serde_json::{Map, Value, json};

use crate::player::{Player, TABLES, daily, entry, input_for, scramble};

const MS_PER_STEP: u64 = 250;
/// Keeps the searches quick, and the same on every machine.
const SEARCH_BYTES: usize = 400_000;

struct Script {
    player: Player,
    last_view: Value,
    lines: String,
}

impl Script {
    fn new() -> Self {
        Self { player: Player::new(), last_view: json!({}), lines: String::new() }
    }

    fn record(&mut self, step: Value, answer: Value) {
        let view = self.player.view();
        let parts = view.as_object().unwrap().clone().into_iter();
        let changed: Map<_, _> =
            parts.filter(|(name, part)| self.last_view.get(name) != Some(part)).collect();
        self.lines += &format!("{}\n", json!({"step": step, "answer": answer, "view": changed}));
        self.last_view = view;
    }

    /// Applies an action, then answers the coach.
    fn act(&mut self, step: Value) -> &mut Self {
        self.player.now += MS_PER_STEP;
        let refusal = self.player.try_to(step.clone()).err();
        self.record(step, json!(refusal));
        while let Some(question) = self.player.session.question() {
            let allowed = question.allowance.as_millis();
            let answer = question.answer(&TABLES, &Budget::untimed().with_bytes(SEARCH_BYTES));
            self.player.session.learn(answer, &self.player.context());
            self.record(json!("think"), json!(allowed));
        }
        self
    }

    fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.act(json!({"type": name}));
        }
        self
    }

    fn begin(&mut self, request: Value) -> &mut Self {
        self.act(json!({"type": "begin", "request": request}))
    }

    fn resume(&mut self, mode: Value) -> &mut Self {
        self.begin(json!({"type": "resume", "mode": mode}))
    }

    fn tap(&mut self, tubes: &[u8]) -> &mut Self {
        for tube in tubes {
            self.act(json!({"type": "tap_tube", "tube": tube}));
        }
        self
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.act(json!({"type": "edit", "entry": entry(text)}))
    }

    fn step_to_the_win(&mut self) -> &mut Self {
        self.press("solve");
        while self.last_view["game"]["win"].is_null() {
            self.press("step");
        }
        self
    }

    fn win_unaided(&mut self) -> &mut Self {
        for next in self.player.solution() {
            self.act(input_for(next));
        }
        self
    }

    fn look_up(&mut self) -> &mut Self {
        let records = self.player.records(scramble(3, 3));
        let session = &mut self.player.session;
        let answer = json!({
            "share": session.share(),
            "stars": session.chapter(Kind::Water, Some(1)).map(|map| map.stars),
            "summary": session.summary(),
            "replay": records.moves.as_ref().map(|best| session.replay(&best.id)),
            "records": records,
            "review": session.line_to_review().map(|line| line.review(&TABLES, &Budget::untimed())),
        });
        self.record(json!("look up"), answer);
        self
    }

    fn relaunch(&mut self) -> &mut Self {
        self.player.relaunch();
        self.record(json!("relaunch"), Value::Null);
        self
    }

    #[track_caller]
    fn assert_golden(&self, name: &str) {
        let path = format!("{}/tests/play/views/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
        expect_file![path].assert_eq(&self.lines);
    }
}

#[test]
fn levels() {
    let mut script = Script::new();
    script.begin(json!({"type": "open", "game": "water"})).tap(&[0, 0, 2, 1]).press("put_down");
    script.act(json!({"type": "pour", "pour": {"from": 0, "to": 1}})).win_unaided().look_up();
    script.press("undo restart").win_unaided().begin(json!({"type": "next"}));
    script.tap(&[0, 3, 1, 0]).press("undo redo restart undo hint add_spare teach").look_up();
    script.act(json!({"type": "show", "visible": false})).press("home").relaunch();
    script.begin(json!({"type": "open", "game": "water"})).step_to_the_win().look_up();
    script.resume(json!({"type": "level", "number": 9})).assert_golden("levels");
}

#[test]
fn mystery() {
    let mut script = Script::new();
    script.resume(json!({"type": "mystery", "number": 1})).tap(&[0, 3, 1, 4]).press("undo hint").look_up();
    script.relaunch().begin(json!({"type": "open", "game": "water"})).step_to_the_win().look_up();
    script.begin(json!({"type": "next"})).assert_golden("mystery");
}

#[test]
fn dailies() {
    let mut script = Script::new();
    let today = script.player.today;
    script.resume(daily("water", today + 1)).resume(daily("water", today)).win_unaided();
    script.begin(json!({"type": "next"})).resume(daily("water", today)).resume(daily("slide", today));
    script
        .act(json!({"type": "arrow", "direction": "left"}))
        .act(json!({"type": "arrow", "direction": "down"}));
    script.press("home").relaunch().assert_golden("dailies");
}

#[test]
fn custom() {
    let mut script = Script::new();
    let deal = |colours, finish| {
        let recipe = json!({"colours": colours, "spare": 1, "capacity": 3, "finish": finish});
        json!({"type": "deal", "mode": {"type": "custom", "recipe": recipe}})
    };
    script.act(json!({"type": "configure", "settings": {"par_watch": true, "solve_speed": 9}}));
    script.begin(deal(21, "strict")).begin(deal(3, "strict")).tap(&[0, 3]).begin(deal(4, "loose"));
    script.begin(json!({"type": "previous"})).press("undo").win_unaided().look_up();
    script.begin(json!({"type": "next"})).assert_golden("custom");
}

#[test]
fn scrambles() {
    let mut script = Script::new();
    let arrow = |direction| json!({"type": "arrow", "direction": direction});
    script
        .begin(json!({"type": "open", "game": "slide"}))
        .win_unaided()
        .look_up()
        .begin(json!({"type": "next"}));
    for tile in 0..10 {
        script.act(json!({"type": "tap_tile", "tile": tile}));
    }
    script.press("hint rewind add_spare teach").act(arrow("up")).act(arrow("right")).press("stop_help");
    script.act(json!({"type": "configure", "settings": {"invert_keys": true}})).act(arrow("up"));
    script.resume(json!({"type": "scramble", "size": [3, 2]})).press("solve step undo").step_to_the_win();
    script.relaunch().resume(json!({"type": "scramble", "size": [3, 3]})).begin(json!({"type": "next"}));
    script.act(arrow("left")).act(arrow("right")).look_up().assert_golden("scrambles");
}

#[test]
fn own_puzzles() {
    let mut script = Script::new();
    let start = |solve| json!({"type": "own", "made": [], "solve": solve});
    script.act(json!({"type": "edit", "entry": null})).begin(start(false));
    script.type_in("capacity 4\nRBR/BRBB/").begin(start(false)).type_in("??R/??B//").begin(start(true));
    script.type_in("1 2 3/4 5 6/8 7 0").begin(start(true));
    script.type_in("1 2 3/4 0 6/7 5 8\nsolution: UL").begin(start(true)).look_up().press("step step");
    script.type_in("rot blau blau\nblau rot rot\n-").relaunch();
    script
        .begin(json!({"type": "own", "made": [{"from": 0, "to": 2}], "solve": true}))
        .look_up()
        .step_to_the_win();
    script.type_in("RBRY/RGYB/GYGY/GBRB/").begin(start(false)).tap(&[1, 4, 2, 1, 3, 4]);
    script.press("solve rewind").assert_golden("own");
}
