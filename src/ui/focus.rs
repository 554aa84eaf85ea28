//! Where Tab and the arrows take the keyboard's focus. With no focus, keys go to the board or to
//! the text box that is open.

use super::{Node, NodeKey};
use crate::base::grid::Step;

/// The next control after `from`, or with `is_back` the one before. Past the end there is none,
/// unless it `goes_round`.
pub fn tabbed(nodes: &[Node], from: Option<NodeKey>, is_back: bool, goes_round: bool) -> Option<NodeKey> {
    let mut order: Vec<&Node> = nodes
        .iter()
        .filter(|node| node.can_take_focus() || Some(node.key) == from)
        .collect();
    order.sort_by_key(|node| node.traits.is_corner);
    if is_back {
        order.reverse();
    }
    let next = order
        .iter()
        .position(|node| Some(node.key) == from)
        .map_or(0, |place| place + 1);
    order
        .get(next)
        .or(order.first().filter(|_| goes_round))
        .map(|node| node.key)
}

/// The nearest control in a direction. Arrows do not leave a dialog.
pub fn nearest(nodes: &[Node], from: Option<NodeKey>, (down, right): Step) -> Option<NodeKey> {
    let has_dialog = nodes.iter().any(|node| node.parent.is_some());
    let mut reachable = nodes
        .iter()
        .filter(|node| node.can_take_focus() && node.parent.is_some() == has_dialog);
    let Some(start) = nodes.iter().find(|node| Some(node.key) == from) else {
        return reachable.next().map(|node| node.key);
    };
    let cost = |node: &Node| {
        let x = node.area.center().x - start.area.center().x;
        let y = node.area.center().y - start.area.center().y;
        let along = x * right + y * down;
        let aside = (x * down + y * right).abs();
        (along > 2).then_some((along + 3 * aside, node.key))
    };
    reachable
        .filter_map(cost)
        .min_by_key(|(cost, _)| *cost)
        .map(|(_, key)| key)
        .or(from)
}
