//! Asks who is playing.

use crate::classroom::pupils;
use crate::game::Session;
use crate::language::tr;
use crate::store::Player;
use crate::ui::{Exit, Item, Question};

#[derive(PartialEq)]
enum Who {
    Known(Option<Player>),
    New,
    Several,
    Change,
}

#[derive(PartialEq)]
enum Outcome {
    Chosen,
    WentBack,
    AskAgain,
}

/// At the start of the menu, when there is more than one person that it could be.
pub fn ask_who(session: &mut Session<'_>) -> Result<(), Exit> {
    loop {
        match choose(&tr!("Who is playing?"), session)? {
            Outcome::Chosen => return Ok(()),
            Outcome::WentBack => return Err(Exit::Quit),
            Outcome::AskAgain => {}
        }
    }
}

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    while choose(&tr!("Player"), session)? == Outcome::AskAgain {}
    Ok(())
}

fn choose(title: &str, session: &mut Session<'_>) -> Result<Outcome, Exit> {
    let players = session.context.store.roster().players();
    let mut options = vec![(Item::named(tr!("No name")), Who::Known(None))];
    for player in &players {
        options.push((Item::named(player.name()), Who::Known(Some(player.clone()))));
    }
    options.push((Item::named(tr!("New player")), Who::New));
    if session.context.store.saves() {
        options.push((
            Item::new(tr!("Add a class"), tr!("Type several names")),
            Who::Several,
        ));
        if !players.is_empty() {
            options.push((
                Item::named(tr!("Rename, join or remove a player")),
                Who::Change,
            ));
        }
    }
    let current = session.context.store.player().map(Player::id);
    let current = Who::Known(
        players
            .iter()
            .find(|player| Some(player.id()) == current)
            .cloned(),
    );
    match session.change(title, options, current)? {
        None => return Ok(Outcome::WentBack),
        Some(Who::Known(player)) => {
            session.switch_to(player)?;
            return Ok(Outcome::Chosen);
        }
        Some(Who::New) => return add_one(session),
        Some(Who::Several) => pupils::add_class(session)?,
        Some(Who::Change) => pupils::change_one(session)?,
    }
    Ok(Outcome::AskAgain)
}

fn add_one(session: &mut Session<'_>) -> Result<Outcome, Exit> {
    session.explain(
        tr!("New player"),
        tr!("What is your name? Enter alone goes back."),
    );
    let Some(name) = pupils::ask_for_names(Question::Line(tr!("Name")), session)?.pop() else {
        return Ok(Outcome::WentBack);
    };
    pupils::add(&name, session)?;
    let player = session.context.store.find_player(&name);
    session.switch_to(Some(player))?;
    Ok(Outcome::Chosen)
}
