//! Shorthands that the steps share.

pub use sea_orm_migration::prelude::*;
pub use sea_orm_migration::schema::{
    timestamp_with_time_zone as instant, timestamp_with_time_zone_null as instant_null, *,
};

pub fn table(name: &'static str) -> TableCreateStatement {
    Table::create().table(name).take()
}

/// A row that is deleted with the row it points to.
pub fn owned_by(column: &'static str, parent: &'static str, key: &'static str) -> ForeignKeyCreateStatement {
    ForeignKey::create().from_col(column).to(parent, key).on_delete(ForeignKeyAction::Cascade).take()
}

pub fn index(table: &'static str, columns: &[&'static str]) -> IndexCreateStatement {
    let mut index = Index::create();
    index.name(format!("{table}_by_{}", columns.join("_"))).table(table);
    for column in columns {
        index.col(*column);
    }
    index
}

pub async fn create(
    manager: &SchemaManager<'_>,
    tables: impl IntoIterator<Item = TableCreateStatement>,
    indexes: impl IntoIterator<Item = IndexCreateStatement>,
) -> Result<(), DbErr> {
    for table in tables {
        manager.create_table(table).await?;
    }
    for index in indexes {
        manager.create_index(index).await?;
    }
    Ok(())
}
