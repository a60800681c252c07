//! Filling one page. With no script to measure it, the type size comes from an estimate that errs on the small side.

use super::item::Item;

const MM_PER_POINT: f64 = 0.3528;
/// These three are in em. The width is that of a wide typeface's average letter, with what wrapping wastes.
const LETTER_WIDTH: f64 = 0.62;
const LINE_HEIGHT: f64 = 1.3;
const GAP: f64 = 1.0;
/// It is bold, too.
const TITLE_SCALE: f64 = 1.3 * 1.12;
/// Once the smallest type is not enough, texts are cut to these lengths in turn.
const CUTS: [usize; 8] = [1500, 1000, 600, 400, 250, 120, 50, 0];
/// What is left of an urgent text while there are other items to leave out.
const URGENT_CUT: usize = 400;
/// A longer one may as well break.
const LONGEST_WORD: usize = 30;

/// The room for items, in millimetres.
pub struct Area {
    pub width: f64,
    pub height: f64,
    /// Largest first: a size in points, which view.css must know, and the number of columns.
    pub layouts: &'static [(u32, u32)],
}

pub struct Fitted {
    pub items: Vec<Item>,
    pub points: u32,
    pub columns: u32,
    pub left_out: usize,
}

impl Area {
    /// The first items are the last to be left out.
    pub fn fit(&self, all: &[Item]) -> Fitted {
        let has_others = !all.iter().all(Item::is_urgent);
        let least = |item: &Item| if item.is_urgent() && has_others { URGENT_CUT } else { 0 };
        let cut_to = |length: usize| Vec::from_iter(all.iter().map(|item| item.shortened(length.max(least(item)))));
        let whole = cut_to(usize::MAX);
        let suits = |layout| self.holds(&whole, layout) == all.len() && self.keeps_words(&whole, layout);
        if let Some((points, columns)) = self.layouts.iter().copied().find(|layout| suits(*layout)) {
            return Fitted { items: whole, points, columns, left_out: 0 };
        }
        let smallest @ (points, columns) = self.layouts.last().copied().unwrap_or((9, 1));
        let mut cuts = CUTS.into_iter().map(cut_to);
        let mut items = cuts.find(|items| self.holds(items, smallest) == all.len()).unwrap_or_else(|| cut_to(0));
        items.truncate(self.holds(&items, smallest));
        Fitted { left_out: all.len() - items.len(), items, points, columns }
    }

    /// Whether no word of a title has to break.
    fn keeps_words(&self, items: &[Item], (points, columns): (u32, u32)) -> bool {
        let words = items.iter().flat_map(|item| item.title.split([' ', '-']));
        let longest = words.map(|word| word.chars().count().min(LONGEST_WORD)).max().unwrap_or(0);
        longest as f64 * LETTER_WIDTH * TITLE_SCALE * f64::from(points * columns) * MM_PER_POINT <= self.width
    }

    /// How many of them have room. None is split between columns.
    fn holds(&self, items: &[Item], (points, columns): (u32, u32)) -> usize {
        let em = f64::from(points) * MM_PER_POINT;
        let (width, height) = (self.width / em / f64::from(columns) - 2.0 * GAP, self.height / em);
        let (mut column, mut used) = (1, 0.0);
        let has_room = |item: &&Item| {
            let needed = height_of(item, width);
            (column, used) = if used + needed > height { (column + 1, needed) } else { (column, used + needed) };
            column <= columns && needed <= height
        };
        items.iter().take_while(has_room).count()
    }
}

/// Both are in em.
fn height_of(item: &Item, width: f64) -> f64 {
    let block = |text: &str, scale: f64| {
        let lines = text.lines().map(|line| (line.chars().count() as f64 * LETTER_WIDTH * scale / width).ceil());
        lines.sum::<f64>() * LINE_HEIGHT * scale
    };
    let remarks = [item.takes_responses || !item.files.is_empty(), item.original.is_some()];
    let flag = if item.is_urgent() { LINE_HEIGHT } else { 0.0 };
    let remarks: f64 = remarks.into_iter().filter(|is_shown| *is_shown).map(|_| block(&"x".repeat(45), 0.8)).sum();
    let plain: f64 = [&item.boards, &item.wording, &item.text, &item.labels].map(|text| block(text, 1.0)).iter().sum();
    flag + block(&item.title, TITLE_SCALE) + block(&item.when, 1.1) + plain + remarks + GAP
}
