//! The menus as numbered lines, and what they remember.

use std::collections::HashSet;

use crate::support::Player;

#[test]
fn one_sitting_goes_through_a_round_to_the_menu_into_another_mode_and_out() {
    let player = Player::new();
    let input = "cat|PIZZA||q|/menu|cont|/giveup|m|more|evil|/giveup|m|your rec|quit";
    player.run("menu", input).says(&[
        "\n1. Play\n2. Category: Anything\n",
        "2. Category: Pizza toppings",
        "\nCategory: Pizza toppings\n",
        "2. Continue: Pizza toppings",
        "Tried: q",
        "You lose",
        "Fair warning",
        "Rounds won: 0 of 2.",
        "Rounds played: 2",
        "1. Play",
    ]);
}

#[test]
fn a_wrong_answer_is_explained_and_an_empty_one_goes_back() {
    let run = Player::new().run("menu", "99|your|\x1b[2Jx|More games||3|");
    run.says(&[
        "numbers go from 1 to",
        "fits Your own words and Your record",
        "not on this menu",
        "Two players",
        "1. Play",
        "hard",
    ]);
    assert!(run.after("Word: ").is_empty() && !run.out.contains('\x1b'));
}

#[test]
fn a_second_visit_deals_other_words() {
    for flags in ["--seed 1", "--no-save"] {
        let run = Player::new().run(&format!("menu {flags}"), &"1|/giveup|m|".repeat(6));
        assert!(HashSet::<&str>::from_iter(run.answers()).len() >= 5);
    }
}

#[test]
fn every_dead_end_leads_back_to_the_menu() {
    let input = "daily|/giveup|m|daily|more|chall|oops||owl||more|two|/menu|more|snowman|/menu";
    let run = Player::new().run("menu", input);
    run.says(&[
        "already played",
        "1. Play",
        "mistyped",
        "snowman challenge ",
        "1. Play",
        "look away",
        "1. Play",
        "How many",
        "1. Play",
    ]);
}

#[test]
fn two_player_rounds_leave_the_owners_streak_alone() {
    let player = Player::with_list("owl");
    player.run("--words list", "owl");
    player.run("friend", "cat||/giveup|y|dog||dog");
    player.run("--words list", "owl").says(&["Streak: 2 wins."]);
}
