mod boards;
mod export;
mod invitation_budgets;
mod invitations;
mod manage;
mod members;
mod moderation;
