cuewatch_add_library(Monitor FORMS
    SOURCES
        actioncatalogue.cpp bannerwidget.cpp cellheader.cpp cellpainter.cpp chipbar.cpp
        commandbinder.cpp detailsdelegate.cpp detailsmodel.cpp detailswidget.cpp loadchart.cpp
        monitorupdater.cpp monitorwidget.cpp plaintext.cpp queuebanner.cpp rowexporter.cpp
        rowindex.cpp slicedwork.cpp symbols.cpp taskcommands.cpp taskdelegate.cpp taskfilter.cpp
        taskmatcher.cpp taskorder.cpp taskselectionmodel.cpp tasktablemodel.cpp tasktableview.cpp
        timeaxis.cpp timelineheader.cpp timelinepainter.cpp viewbinder.cpp
    PUBLIC Cuewatch::History Qt6::Concurrent Qt6::Widgets
    PRIVATE Cuewatch::Merge)

# The forms name private widgets.
target_include_directories(CuewatchMonitor PRIVATE .)
