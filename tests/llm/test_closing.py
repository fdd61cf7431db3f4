import gc
import warnings

from tests.support import image_model


def test_a_gateway_that_is_dropped_leaves_no_connection_to_the_garbage_collector(provider):
    image_model.behave(provider)
    gateway = provider.gateway("embedded")
    gateway.embed("a cat")
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always", ResourceWarning)
        del gateway
        gc.collect()
    assert not [each for each in warned if f"{provider.url.rpartition(':')[2]})" in str(each.message)]
