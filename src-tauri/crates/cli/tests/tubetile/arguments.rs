use crate::common::tubetile;

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let cases = [
        ("generate slide 11x2", "width must be from 2 to 10"),
        ("generate water --colors 99", "colours must be from 2 to 20"),
        ("generate water --colors 4 --max-moves 1", "raise the maximum"),
        ("level 0", "0 is not in"),
        ("solve --time-limit nan", "number of seconds"),
        ("solve no-such-file", "can't read no-such-file"),
    ];
    for (arguments, cause) in cases {
        let run = tubetile(arguments, "");
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
