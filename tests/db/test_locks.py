from db.store import Store


def test_a_lock_lasts_and_follows_its_sentence_until_it_is_lifted(store):
    store.locks.lock(["He denies it.", "The trial starts in May."], who="Ada")
    store.locks.lock(["He denies it."])
    reopened = Store(store.database.path)
    assert reopened.locks.locked(["He  denies\nit.", "He admits it."]) == {"He  denies\nit."}
    reopened.locks.unlock(["He denies it."])
    assert store.locks.locked(["He denies it.", "The trial starts in May."]) == {"The trial starts in May."}
