use super::keys::{Press, is_a_paste};

#[test]
fn two_keys_rolled_together_are_typing_even_where_pastes_are_not_marked() {
    let verdicts = |keys: &str| {
        let presses = keys.chars().map(Press::Character).collect();
        [true, false].map(|marks_pastes| is_a_paste(&presses, marks_pastes))
    };
    assert_eq!(verdicts("ea"), [false, false]);
    assert_eq!(verdicts("banana"), [false, true]);
    assert_eq!(verdicts("a b"), [true, true]);
}
