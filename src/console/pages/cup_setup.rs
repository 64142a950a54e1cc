//! Who is to play a cup, and where.

use super::lineup::{next_skill, skill_item};
use crate::arcade::{Cup, PartyCommand};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::console::{MOST_VIEWS, Start};
use crate::machine::Skill;

const BOTS_ROW: &str = "Bots";
const PLAYERS_ROW: &str = "Players here";

pub struct CupSetup {
    cup: Cup,
    /// How many play at this terminal. It is None for a room that is already together.
    people_here: Option<usize>,
    cursor: usize,
}

/// The row that opens it, if the console's games make a cup.
pub fn cup_item(cx: &Context) -> Option<Item> {
    let bots = if cx.player.config.is_on_server() { 0 } else { MOST_VIEWS - 1 };
    let cup = Cup::new(cx.player.config.catalogue, bots, Skill::default())?;
    let setup = CupSetup { cup, people_here: Some(1), cursor: 0 };
    Some(Item::new("Cup", Command::open(setup)).with_note("for rivals"))
}

impl CupSetup {
    pub fn for_party(game: &GameContext, cx: &Context) -> Option<Self> {
        let cup = Cup::new(cx.player.config.catalogue, 0, game.room.run.spec().skill)?;
        Some(Self { cup, people_here: None, cursor: 0 })
    }

    fn most_bots(&self, cx: &Context) -> usize {
        match self.people_here {
            Some(people) if !cx.player.config.is_on_server() => MOST_VIEWS - people,
            _ => Cup::MOST_ENTRANTS - 2,
        }
    }
}

impl InputHandler for CupSetup {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let items = self.items(cx, nav);
        if let Some(Item { row, .. }) = items.get(self.cursor).filter(|item| item.row.adjustable)
            && matches!(nav, Nav::Left | Nav::Right | Nav::Confirm)
        {
            match row.label.as_str() {
                PLAYERS_ROW => {
                    self.people_here =
                        self.people_here.map(|people| 1 + nav.cycle(people - 1, MOST_VIEWS));
                    self.cup.bots = self.cup.bots.min(self.most_bots(cx));
                }
                BOTS_ROW => self.cup.bots = nav.cycle(self.cup.bots, self.most_bots(cx) + 1),
                _ => self.cup.skill = next_skill(self.cup.skill, nav),
            }
        }
        navigate_items(items, &mut self.cursor, nav)
    }
}

impl Page for CupSetup {
    fn card(&self, cx: &Context) -> Card {
        Card { banner: "Cup", ..Card::new("The cup", 50, cx.size) }
            .with_text("Short matches across all the games, with points for places. It takes about fifteen minutes.")
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let cup = self.cup.clone();
        let mut items = Vec::new();
        if let Some(people) = self.people_here {
            if cx.player.config.is_on_server() {
                let open = Command::Start(Start::OpenRoom(cup.clone().into()));
                items.push(
                    Item::new("Open a room", open)
                        .with_note(format!("for up to {}", Cup::MOST_ENTRANTS)),
                );
            }
            items.push(
                Item::new("Play", Command::Start(Start::Cup { cup, people }))
                    .with_note(format!("at this terminal, for {MOST_VIEWS} at most")),
            );
            items.push(Item::option(PLAYERS_ROW, people.to_string(), Command::Redraw));
        } else {
            items.push(Item::new("Play", Command::party(PartyCommand::PlayCup(cup.into()))));
        }
        items.push(Item::option(BOTS_ROW, self.cup.bots.to_string(), Command::Redraw));
        items.push(skill_item(self.cup.skill));
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
