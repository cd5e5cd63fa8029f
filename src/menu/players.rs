//! Asks who is playing.

use crate::classroom::pupils::{adding, changing};
use crate::classroom::teacher;
use crate::game::{Action, Session};
use crate::language::tr;
use crate::store::{Name, Player};
use crate::ui::{Exit, Item, Next, Page};

enum Row {
    Known(Option<Player>),
    New,
    Other(Action),
}

/// `None` if nobody was chosen.
fn choose(title: String, session: &mut Session) -> Result<Option<Next>, Exit> {
    loop {
        let has_a_class = session.has_a_class();
        let no_name = || (Item::named(tr!("No name")), Row::Known(None));
        let mut options = Vec::from_iter((!has_a_class).then(no_name));
        let playing = session.context.store.player().map(Player::id);
        let mut selected = 0;
        for player in session.context.store.roster().players() {
            if Some(player.id()) == playing {
                selected = options.len();
            }
            options.push((Item::person(player.name()), Row::Known(Some(player))));
        }
        options.extend(has_a_class.then(no_name));
        options.push((Item::named(tr!("New player")), Row::New));
        for (item, action) in teacher::guarded(changing::rows(session), session) {
            options.push((item, Row::Other(action)));
        }
        match session.choose(Some(Page::titled(&title)), options, selected)? {
            Some(Row::Known(player)) => {
                session.switch_to(player)?;
                return Ok(Some(Next::Back));
            }
            Some(Row::New) => return Ok(add_one(session)?.then_some(Next::Back)),
            Some(Row::Other(action)) => match action.run(session)? {
                Next::Back => {}
                elsewhere => return Ok(Some(elsewhere)),
            },
            None => return Ok(None),
        }
    }
}

/// Says whether a name was given. A script that gives a known name means that player.
fn add_one(session: &mut Session) -> Result<bool, Exit> {
    let request = tr!("What is your name? Enter alone goes back.");
    session.explain(tr!("New player"), request);
    while let Some(name) = adding::ask_for_name(session)? {
        if session.has_a_person() && adding::is_taken(&name, session) {
            adding::say_it_is_taken(&name, session);
            continue;
        }
        adding::add_oneself(&name, session)?;
        let player = session.context.store.find_player(&name);
        return session.switch_to(Some(player)).map(|()| true);
    }
    Ok(false)
}

pub fn open(session: &mut Session) -> Result<Next, Exit> {
    Ok(choose(tr!("Player"), session)?.unwrap_or(Next::Back))
}

/// At the start of the menu, when there is more than one person that it could be.
pub fn ask_who(session: &mut Session) -> Result<Next, Exit> {
    Ok(choose(tr!("Who is playing?"), session)?.unwrap_or(Next::Quit))
}

/// For `--player` with the name of someone who was removed.
pub fn welcome_back(session: &mut Session) -> Result<(), Exit> {
    let store = &session.context.store;
    let removed = store
        .player()
        .filter(|player| player.is_removed() && store.saves());
    if let Some(Ok(name)) = removed.map(|player| Name::new(player.name())) {
        adding::add_oneself(&name, session)?;
        let player = session.context.store.find_player(&name);
        session.context.store.switch_to(Some(player));
    }
    Ok(())
}
