//! Choosing a view. A terminal that is not known to draw the fine view is shown samples first.

use crate::console::context::Context;
use crate::console::paint::theme::{KEY, PANEL};
use crate::console::paint::{Card, FinePicture};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::machine::{Colors, Look, Pixel, Point, Size};
use crate::records::ViewChoice;
use crate::terminal::{Code, FineGlyphs, Key, Style};

pub const FINE_GLYPHS_DROPPED: &str =
    "This terminal drops the fine view's glyphs, so it shows half blocks";

/// Goes to the next view that this terminal may be able to show.
pub fn next_view(cx: &Context) -> Command {
    if cx.abilities.block_problem.is_some() {
        return Command::notify("This terminal cannot draw half blocks");
    }
    match cx.style().look {
        Look::Blocks => set_view(ViewChoice::Ascii),
        Look::Ascii if cx.settings().best_glyphs(cx.abilities).is_some() => {
            set_view(ViewChoice::Fine)
        }
        Look::Ascii => match untried_glyphs(cx).next() {
            Some(glyphs) => open_sample(glyphs),
            None => set_view(ViewChoice::Blocks),
        },
        Look::Fine => set_view(ViewChoice::Blocks),
    }
}

/// The row of a title card that offers the samples, if the fine view may work and has not been tried.
pub fn fine_view_offer(cx: &Context) -> Option<Item> {
    let is_unknown = cx.settings().best_glyphs(cx.abilities).is_none();
    let Style { look, colors, .. } = cx.style();
    let is_open_to_it =
        cx.settings().view != ViewChoice::Blocks && look == Look::Blocks && colors == Colors::Full;
    let glyphs = untried_glyphs(cx).next().filter(|_| is_unknown && is_open_to_it)?;
    let has_more_stage = cx.cartridge.shows_part_of_stage(cx.view(cx.size).size);
    let gain = if has_more_stage { "see much more of the stage" } else { "see more detail" };
    Some(Item::new("Try the fine view", open_sample(glyphs)).with_note(gain))
}

/// The glyphs of which neither the terminal nor the player has said anything, best first.
fn untried_glyphs(cx: &Context) -> impl Iterator<Item = FineGlyphs> {
    FineGlyphs::ALL
        .into_iter()
        .filter(|&glyphs| cx.settings().draws(glyphs, cx.abilities).is_none())
}

fn set_view(view: ViewChoice) -> Command {
    Command::change_settings(move |settings| settings.view = view)
}

fn open_sample(glyphs: FineGlyphs) -> Command {
    Command::open(Sample { wanted: glyphs, cursor: 0 })
}

/// Chooses `view` in the settings. The player may have changed their font, so an earlier no does
/// not count.
pub fn choose_view(cx: &Context, view: ViewChoice) -> Command {
    if view.glyphs().is_empty() || cx.abilities.block_problem.is_some() {
        return set_view(view);
    }
    match view.glyphs().iter().copied().find(|&glyphs| cx.abilities.draws[glyphs] != Some(false)) {
        None => set_view(view).then(Command::notify(FINE_GLYPHS_DROPPED)),
        Some(glyphs) if cx.settings().draws(glyphs, cx.abilities) == Some(true) => set_view(view),
        Some(glyphs) => set_view(view).then(open_sample(glyphs)),
    }
}

struct Sample {
    wanted: FineGlyphs,
    cursor: usize,
}

/// A terminal that does not know the glyphs may have misjudged their width too, so all is drawn again.
fn close_after(command: Command) -> Command {
    command.then(Command::Close).then(Command::Repaint)
}

/// A ring around a ball, which is round only if its cells are drawn right.
fn sample_pixel(at: Point) -> Pixel {
    let from_centre = at * 2 - Point::new(19, 19);
    match from_centre.x.pow(2) + from_centre.y.pow(2) {
        ..=150 | 260..=380 => KEY.actor(),
        _ => PANEL.backdrop(),
    }
}

impl Sample {
    /// The glyphs are measured once it is open. Sextants take the place of octants that are dropped.
    fn glyphs(&self, cx: &Context) -> Option<FineGlyphs> {
        let candidates = [self.wanted, FineGlyphs::Sextants];
        candidates.into_iter().find(|&glyphs| cx.abilities.draws[glyphs] != Some(false))
    }
}

fn answer(glyphs: FineGlyphs, are_drawn: bool) -> Command {
    close_after(Command::AnswerSample { glyphs, are_drawn })
}

/// After octants, it goes on to sextants.
fn refuse(glyphs: FineGlyphs, cx: &Context) -> Command {
    let sextants = FineGlyphs::Sextants;
    let next = if glyphs == sextants || cx.abilities.draws[sextants] == Some(false) {
        leave_samples(cx, ViewChoice::Blocks)
    } else if cx.settings().draws(sextants, cx.abilities) == Some(true) {
        leave_samples(cx, ViewChoice::Fine)
    } else {
        open_sample(sextants)
    };
    answer(glyphs, false).then(next)
}

/// Goes to `view` if V has led here. Any other setting follows the answers by itself, and is left
/// as it is for the player's other terminals.
fn leave_samples(cx: &Context, view: ViewChoice) -> Command {
    if cx.style().look == Look::Ascii { set_view(view) } else { Command::Redraw }
}

impl InputHandler for Sample {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }

    /// V goes on round the views.
    fn take_key(&mut self, key: Key, _: bool, _: &Context) -> Option<Command> {
        (key.code == Code::Char('v')).then(|| close_after(set_view(ViewChoice::Blocks)))
    }
}

impl Page for Sample {
    fn kind(&self) -> PageKind {
        PageKind::Sample
    }

    fn card(&self, cx: &Context) -> Card {
        let Some(glyphs) = self.glyphs(cx) else {
            return Card::new("The fine view", Card::MEDIUM, cx.size)
                .with_text(FINE_GLYPHS_DROPPED);
        };
        let picture = FinePicture { size: Size::new(10, 5), glyphs, pixel: sample_pixel };
        let title = format!("The fine view, in {}", glyphs.name());
        Card { picture: Some(picture), ..Card::new(title, Card::MEDIUM, cx.size) }
            .with_text("Is this a smooth ball in a ring?")
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let Some(glyphs) = self.glyphs(cx) else {
            return vec![Item::new("Back", close_after(leave_samples(cx, ViewChoice::Blocks)))];
        };
        let is_excluded =
            cx.settings().view == ViewChoice::Sextants && glyphs == FineGlyphs::Octants;
        let after_yes = if is_excluded {
            set_view(ViewChoice::Fine)
        } else {
            leave_samples(cx, ViewChoice::Fine)
        };
        vec![
            Item::new("No, I see boxes or gaps", refuse(glyphs, cx)),
            Item::new("Yes, use it", answer(glyphs, true).then(after_yes)),
        ]
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
