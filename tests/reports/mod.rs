mod budgets;
mod cases;
mod decisions;
mod operator;
mod paging;
mod processes;
mod reporting;
mod team_mail;
