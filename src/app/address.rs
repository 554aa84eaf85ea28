//! Keeps the page's address and the open screens in step, whichever changes first.

use super::router::{Router, tell_refusal};
use crate::{
    base::link,
    nav::{Nav, Route, page_ending},
    say::Msg,
    shell::{Cx, Request},
};

#[derive(Default)]
pub struct AddressBar {
    shown: String,
    /// Whether the next address stands for the one that was just followed.
    is_redirect: bool,
}

impl AddressBar {
    /// Opens a route from the home screen, or says why there is none.
    pub fn follow(&mut self, route: Result<Route, Msg>, router: &mut Router, cx: &mut Cx) {
        self.is_redirect = true;
        router.go(Nav::FromHome(route.clone().unwrap_or(Route::Home)), cx);
        if let Err(problem) = route {
            tell_refusal(cx, &problem);
        }
    }

    /// The browser's address has changed to end in this.
    pub fn take(&mut self, ending: &str, router: &mut Router, cx: &mut Cx) {
        let address = match link::read(ending) {
            Ok(address) => address,
            Err(problem) => {
                ending.clone_into(&mut self.shown);
                return self.follow(Err(problem), router, cx);
            }
        };
        // A plain link to a secret board must not stay in the address bar.
        let wanted = page_ending(&cx.catalog, &address);
        if wanted != ending && (link::has_sum(&wanted) || link::has_sum(ending)) {
            cx.request(Request::Address {
                text: wanted,
                replaces: true,
            });
        }
        if !address.is_empty() && address == self.shown {
            return;
        }
        self.shown = address;
        if !router.return_to(&self.shown, cx) {
            self.follow(Route::from_address(&self.shown), router, cx);
        }
    }

    pub fn publish(&mut self, router: &Router, cx: &mut Cx) {
        if router.is_waiting() {
            return;
        }
        let address = router.address();
        let is_redirect = std::mem::take(&mut self.is_redirect);
        if address == self.shown {
            return;
        }
        // Steps of one lesson share one entry in the browser's history.
        let is_same_place = address.split('&').next() == self.shown.split('&').next();
        let text = page_ending(&cx.catalog, &address);
        cx.request(Request::Address {
            text,
            replaces: is_redirect || is_same_place,
        });
        self.shown = address;
    }
}
